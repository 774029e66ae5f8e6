from django.dispatch import Signal

# A worker has ended an assessment, and has yet to commit. The sender is the assessment, and
# `result` its `Result`, or None if it was refused. A re-assessment sends nothing.
assessed = Signal()
