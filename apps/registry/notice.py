NOTICE = "For research use only. ClinKG is not a cleared medical device."
