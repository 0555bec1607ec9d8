"""The browser side. It binds events to presenters and draws their views, and decides nothing."""
