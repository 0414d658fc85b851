"""From a `Position` to proofs, odds, explanations and guesses. It never sees a `Board`."""
