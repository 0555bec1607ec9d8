"""What surrounds every screen: the router, the header, dialogs, notices and keys."""
