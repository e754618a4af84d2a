"""Pictures, sounds, fonts and templates."""
