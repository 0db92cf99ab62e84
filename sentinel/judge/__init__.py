"""The contextual judge: prompts and model back ends."""
