"""Made-up screenshots, and the training of the network that reads real ones."""
