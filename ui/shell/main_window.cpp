namespace triptych::ui {}
