triptych_sources(triptych_paint
    canvas.h
    geometry.h
    grid_layout.cpp grid_layout.h
    lettering.cpp lettering.h
    listing_layout.cpp listing_layout.h
    motion.cpp motion.h
    shapes.cpp shapes.h
    stamps.cpp stamps.h
    theme.cpp theme.h
    type_scale.h
)
