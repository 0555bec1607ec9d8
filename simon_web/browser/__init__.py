"""Adapters, one for each thing that the browser offers."""
