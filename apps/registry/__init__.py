"""The models in use, and the jobs that train them."""
