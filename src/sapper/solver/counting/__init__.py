"""What a position proves, and the exact odds of the rest, by counting its layouts."""
