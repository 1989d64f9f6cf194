"""The notebooks as a whole: refresh them, translate them, hand them out, publish them."""
