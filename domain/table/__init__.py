"""What every game shares: seats, stories, sessions, scenes, characters, cast, notes and talk."""
