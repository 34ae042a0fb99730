"""Suite files: YAML to frozen, validated cases."""
