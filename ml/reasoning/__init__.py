"""From findings and what is known of the patient to advice, each item with its evidence."""
