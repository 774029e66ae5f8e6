# Model-written, not clinician-reviewed.
symptom:
  Dysuria:
    synonyms: [Painful urination, Burning urination, Burning on urination, Pain on urination,
      Pain when urinating, Burning when urinating, Pain passing urine, Pain on passing urine,
      Burning on passing urine, Stinging urine, Burning when I pee, Burning when peeing,
      Burns when I pee, Stings when I wee, Hurts to pee, Painful micturition, Burning urine,
      Painful urine, Burning micturition]
  Urinary frequency:
    synonyms: [Frequent urination, Frequency of urination, Frequency of micturition, Peeing a lot,
      Peeing often, Peeing all the time, Weeing a lot, Urinating frequently, Urinating often,
      Passing urine often, Passing urine more often, Frequency, Urinating more,
      Frequent trips to the bathroom, Goes to the bathroom frequently, Goes to the bathroom a lot,
      Goes to the toilet frequently, Goes to the toilet a lot, Increased urinary frequency]
  Urinary urgency:
    synonyms: [Urgency of urination, Urgent need to urinate, Urgent need to pee,
      Sudden urge to urinate, Sudden urge to pee, Urge to urinate, Urgency, Rushing to the toilet,
      Rushing to the bathroom, Cannot hold urine]
  Polyuria:
    synonyms: [Excessive urination, Increased urination, Passing lots of urine,
      Large volumes of urine, Increased urine output, Large amounts of urine]
  Nocturia:
    synonyms: [Peeing at night, Urinating at night, Passing urine at night, Waking to pee,
      Waking to urinate, Getting up at night to pee, Night-time urination]
  Urinary incontinence:
    synonyms: [Wet myself, Wet himself, Wet herself,
      Leaking urine, Urine leakage, Bladder leakage, Loss of bladder control,
      Incontinent of urine, Bladder incontinence, Wetting myself,
      Incontinence, Involuntary urination, Involuntary loss of urine, Urinary accidents]
  Urge incontinence:
    synonyms: [Urgency incontinence, Urge urinary incontinence, Leaking before reaching the toilet]
    is_a: [Urinary incontinence, Urinary urgency]
  Urine leakage on coughing or exertion:
    synonyms: [Stress incontinence, Stress urinary incontinence, Leaking urine when coughing,
      Leaking urine when sneezing, Leaking urine when laughing, Leaks on coughing,
      Leaking urine on exertion, Leaking urine on lifting, Urine loss on coughing,
      Urine loss on sneezing, Incontinence on coughing, Incontinence on sneezing]
    is_a: [Urinary incontinence]
  Bedwetting:
    synonyms: [Bed-wetting, Enuresis, Nocturnal enuresis, Wetting the bed, Wets the bed,
      Wet the bed]
    is_a: [Urinary incontinence]
  Urinary hesitancy:
    synonyms: [Hesitancy, Difficulty starting urination, Trouble starting to pee,
      Straining to urinate, Difficulty urinating, Difficulty passing urine,
      Difficulty initiating urination, Delay in starting urination]
  Weak urinary stream:
    synonyms: [Weak stream, Poor stream, Poor urinary stream, Weak urine stream, Poor urine flow,
      Slow urine flow, Intermittent stream, Decreased stream, Slow stream, Interrupted stream,
      Thin stream, Weak urine flow]
  Post-void dribbling:
    synonyms: [Terminal dribbling, Post-micturition dribble, Dribbling urine,
      Dribbling after urination, Dribbling after voiding]
  Incomplete bladder emptying:
    synonyms: [Bladder doesn't feel empty, Can't empty bladder, Cannot empty bladder,
      Incomplete voiding, Raised post-void residual, Incomplete emptying,
      Bladder not completely empty, Bladder not completely emptied, Bladder not fully empty,
      Bladder still full]
  Urinary retention:
    synonyms: [Inability to pass urine, Retention of urine, Unable to pass urine, Unable to urinate,
      Unable to void, Can't pass urine, Cannot pass urine, Can't urinate, Cannot urinate, Can't pee,
      Cannot pee, Can't wee, Cannot wee]
  Palpable bladder:
    synonyms: [Distended bladder, Bladder distension, Bladder distention]
  Dark urine:
    synonyms: [Tea-colored urine, Tea-coloured urine, Cola-colored urine, Cola-coloured urine,
      Brown urine, Dark-colored urine, Dark-coloured urine, Dark pee, Dark wee, Smoky urine,
      Black urine, Orange urine]
  Cloudy urine:
    synonyms: [Turbid urine, Murky urine, Cloudy pee, Cloudy wee, Pus in urine]
  Foul-smelling urine:
    synonyms: [Smelly urine, Offensive urine, Malodorous urine, Strong-smelling urine, Smelly pee,
      Smelly wee]
  Painless hematuria:
    synonyms: [Painless haematuria, Painless blood in urine, Painless visible hematuria,
      Painless visible haematuria, Painless gross hematuria, Painless gross haematuria]
    is_a: [Hematuria]
  Flank pain:
    synonyms: [Loin pain, Kidney pain, Renal colic, Pain in the flank, Pain in my side]
  Costovertebral angle tenderness:
    synonyms: [CVA tenderness, Renal angle tenderness, Loin tenderness, Flank tenderness]
    is_a: [Flank pain]
  Pain radiating to the groin:
    synonyms: [Loin to groin pain, Flank pain radiating to the groin, Radiating to the groin,
      Radiates to the groin, Flank pain radiating to the testicle,
      Flank pain radiating to the scrotum, Flank pain radiating to the vulva]
  Suprapubic pain:
    synonyms: [Suprapubic tenderness, Suprapubic discomfort, Bladder pain, Pain over the bladder,
      Suprapubic pressure, Bladder pressure]
    is_a: [Lower abdominal pain]
  Urethral discharge:
    synonyms: [Penile discharge, Discharge from the penis, Pus from the penis]
  Perineal pain:
    synonyms: [Pain in the perineum, Perineal discomfort, Perineal ache]
  Enlarged prostate:
    synonyms: [Prostatic enlargement, Prostate enlargement, Prostatomegaly]
  Hard or nodular prostate:
    synonyms: [Hard prostate, Nodular prostate, Craggy prostate, Prostate nodule,
      Irregular prostate]
  Tender prostate:
    synonyms: [Prostatic tenderness, Prostate tenderness, Boggy prostate]
  Testicular pain:
    synonyms: [Painful testicle, Sore testicle, Pain in the testicle, Pain in my testicle,
      Testicle hurts, Testicle pain, Scrotal pain, Testis pain, Orchialgia, Tender testicle,
      Testicular tenderness]
  Sudden testicular pain:
    synonyms: [Acute testicular pain, Sudden scrotal pain, Acute scrotal pain, Acute scrotum,
      Sudden severe testicular pain]
    is_a: [Testicular pain]
  Epididymal tenderness:
    synonyms: [Tender epididymis, Pain behind the testicle]
    is_a: [Testicular pain]
  Testicular lump:
    synonyms: [Testicular mass, Testicle lump, Lump in the testicle, Lump on the testicle,
      Lump on my testicle, Hard testicle]
    is_a: [Lump]
  Scrotal swelling:
    synonyms: [Swollen scrotum, Swollen testicle, Testicular swelling, Enlarged testicle,
      Scrotal lump, Scrotal mass]
  Scrotal redness:
    synonyms: [Red scrotum, Scrotal erythema]
    is_a: [Skin redness]
  Scrotal heaviness:
    synonyms: [Heavy scrotum, Testicular heaviness, Dragging in the scrotum]
  High-riding testis:
    synonyms: [High-riding testicle, Elevated testis, Horizontal testicular lie]
  Absent cremasteric reflex:
    synonyms: [Loss of cremasteric reflex, No cremasteric reflex, Cremasteric reflex absent]
  Erectile dysfunction:
    synonyms: [Erectile difficulty, Impotence, Impotent, Erection problems, Can't get an erection,
      Cannot get an erection, Can't keep an erection, Cannot keep an erection, Weak erections,
      Difficulty maintaining an erection, Cannot maintain an erection, Cannot achieve an erection,
      Poor erections, Cannot obtain an erection, Cannot sustain an erection]
  Loss of morning erections:
    synonyms: [No morning erections, Absent morning erections, Loss of nocturnal erections]
  Priapism:
    synonyms: [Prolonged erection, Persistent erection, Erection won't go down]
  Painful ejaculation:
    synonyms: [Pain on ejaculation, Ejaculatory pain, Pain when ejaculating]
  Low libido:
    synonyms: [Reduced libido, Loss of libido, Decreased libido, Low sex drive, Loss of sex drive,
      No interest in sex, Decreased sexual desire, Low sexual desire, Loss of sexual interest]
  Genital ulcer:
    synonyms: [Genital sore, Genital ulceration, Penile ulcer, Vulvar ulcer, Vulval ulcer,
      Sore on the penis, Genital lesion, Penile lesion, Vulvar lesion]
  Painful genital ulcer:
    synonyms: [Painful genital sore, Painful penile ulcer, Painful vulvar ulcer,
      Painful vulval ulcer, Painful genital lesion, Painful penile lesion, Painful vulvar lesion]
    is_a: [Genital ulcer]
  Painless genital ulcer:
    synonyms: [Chancre, Painless genital sore, Painless penile ulcer]
    is_a: [Genital ulcer]
  Genital blisters:
    synonyms: [Genital vesicles, Blisters on the genitals, Blisters on the penis, Vulvar blisters,
      Vulval blisters]
    is_a: [Skin blisters]
  Genital tingling or burning:
    synonyms: [Genital tingling, Genital burning, Tingling in the genitals]
  Warty genital growths:
    synonyms: [Genital warts, Anal warts, Anogenital warts, Condylomata acuminata]
  Condylomata lata:
    synonyms: [Condyloma latum, Condyloma lata]
  Itchy genital nodules:
    synonyms: [Itchy lumps on the penis, Itchy lumps on the scrotum, Itchy genital bumps]
    is_a: [Itching, Skin nodule]
  Penile pain:
    synonyms: [Painful penis, Pain in the penis]
  Penile swelling:
    synonyms: [Swollen penis, Swollen glans, Swollen foreskin]
  Foreskin stuck behind the glans:
    synonyms: [Foreskin stuck back, Stuck foreskin]
  Dilated scrotal veins:
    synonyms: [Bag of worms]
  Scrotal transillumination:
    synonyms: [Transilluminates, Transilluminating scrotal swelling]
  Red or sore glans:
    synonyms: [Red glans, Sore glans, Sore penis, Red penis, Penile redness, Penile soreness,
      Sore foreskin, Red foreskin]
  Penile itching:
    synonyms: [Itchy penis, Itchy glans, Itchy foreskin]
    is_a: [Itching]
