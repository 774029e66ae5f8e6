# Model-written, not clinician-reviewed.
disease:
  Autism spectrum disorder:
    synonyms: [Autism, Autistic disorder, Autistic spectrum disorder, Asperger syndrome,
      Childhood autism, Asperger's syndrome, Pervasive developmental disorder]
    prevalence: uncommon
    disease_symptom:
      usual: [Poor social communication, Repetitive behavior and fixed routines]
      common: [Speech delay, Sensitivity to sound, Social withdrawal, Developmental delay]
      occasional: [Hyperactivity, Irritability, Toe walking, Insomnia, Anxiety, Restricted diet,
        Poor concentration, Poor school or work performance, Aggressive or antisocial acts]
    typical_of: [Age under 2, Age 2 to 11, Age 12 to 17, Male sex, Course of months or years]
    required_inspection:
      first-line: [Developmental assessment, Autism diagnostic assessment]
      further: [Audiometry, Genetic testing]
    non_drug_treatment:
      first-line: [Early developmental intervention, Speech and language therapy,
        Caregiver education, School or workplace adjustments]
    concurrent_disease: [Anxiety disorder, Epilepsy]
    co_department: [Pediatrics, Psychiatry]

  Tourette syndrome:
    synonyms: [Tourette's syndrome, Tourette's, Gilles de la Tourette syndrome, Tourette disorder,
      Tourette's disorder]
    prevalence: rare
    min_age: 2
    is_a: [Tic disorder]
    disease_symptom:
      usual: [Tics]
      occasional: [Compulsions, Poor concentration, Hyperactivity, Throat clearing, Anxiety,
        Muscle twitching, Impulsivity, Poor school or work performance]
    typical_of: [Age 2 to 11, Age 12 to 17, Male sex, Course of months or years]
    required_inspection:
      first-line: [Neurological examination, Psychiatric assessment]
    regular_medication:
      alternative: [Guanfacine, Clonidine, Aripiprazole]
    non_drug_treatment:
      first-line: [Psychoeducation, Habit reversal training]
    concurrent_disease: [Obsessive-compulsive disorder]
    co_department: [Neurology, Psychiatry]

  Oppositional defiant disorder:
    synonyms: [Oppositional disorder]
    prevalence: rare
    min_age: 3
    max_age: 18
    disease_symptom:
      usual: [Defiant behavior, Irritability]
      common: [Poor school or work performance]
      occasional: [Impulsivity, Hyperactivity, Mood swings, Aggressive or antisocial acts,
        Poor concentration]
    typical_of: [Age 2 to 11, Age 12 to 17, Course of months or years]
    required_inspection:
      first-line: [Psychiatric assessment, Collateral history]
      further: [ADHD rating scale]
    non_drug_treatment:
      first-line: [Behavioral parent training]
      alternative: [Family therapy]
    concurrent_disease: [Conduct disorder]
    co_department: [Psychiatry, Pediatrics]

  Conduct disorder:
    synonyms: [Conduct-dissocial disorder]
    prevalence: rare
    min_age: 4
    max_age: 20
    disease_symptom:
      usual: [Aggressive or antisocial acts]
      common: [Defiant behavior, Impulsivity, Poor school or work performance, Irritability]
      occasional: [Cannabis use, Hyperactivity, Heavy alcohol use]
    typical_of: [Age 2 to 11, Age 12 to 17, Course of months or years]
    required_inspection:
      first-line: [Psychiatric assessment, Collateral history]
      further: [ADHD rating scale]
    non_drug_treatment:
      first-line: [Behavioral parent training, Family therapy]
      alternative: [Cognitive behavioral therapy]
    concurrent_disease: [Substance use disorder]
    co_department: [Psychiatry]

  Separation anxiety disorder:
    synonyms: [Separation anxiety, Separation anxiety disorder of childhood]
    prevalence: rare
    min_age: 2
    is_a: [Anxiety disorder]
    disease_symptom:
      usual: [Distress at separation]
      common: [Excessive worry, Nightmares, Abdominal pain, Tearfulness, Avoidance behavior]
      occasional: [Headache, Insomnia, Nausea, Poor school or work performance, Vomiting]
    typical_of: [Age 2 to 11, Age 12 to 17, Course of weeks, Course of months or years]
    required_inspection:
      first-line: [Psychiatric assessment, Collateral history]
    regular_medication:
      alternative: [Sertraline]
    non_drug_treatment:
      first-line: [Cognitive behavioral therapy, Behavioral parent training]
    concurrent_disease: [Panic disorder]
    co_department: [Psychiatry, Pediatrics]
