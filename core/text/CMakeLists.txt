triptych_sources(triptych_core
    answer_lines.cpp answer_lines.h
    characters.cpp characters.h
    decoder.cpp decoder.h
    labels.cpp labels.h
    lines.cpp lines.h
    opening.cpp opening.h
    puzzle_text.cpp puzzle_text.h
    shape.cpp shape.h
    tokens.cpp tokens.h
)
