"""TypeScript: JavaScript, once its types are stripped."""
