"""A server's service worker, which keeps some pages on the phone, and the app manifest."""
