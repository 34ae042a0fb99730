"""What runs in the launcher and in its cells. It imports little, so that forks are cheap."""
