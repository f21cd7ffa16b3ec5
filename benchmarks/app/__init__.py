"""The app on the device."""
