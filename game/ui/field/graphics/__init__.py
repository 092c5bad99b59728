"""The field's drawing primitives: layers, sprite batches, the atlas and shaders."""
