### Reading and saving files.
