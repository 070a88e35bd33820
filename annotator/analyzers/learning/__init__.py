"""Small learners over named features, shared by the review and news analyzers."""
