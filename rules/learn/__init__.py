"""The walkthrough: lessons made of small tasks on cards."""
