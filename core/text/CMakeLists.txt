triptych_sources(triptych_core
    answer_lines.cpp answer_lines.h
    byte_stream.h
    characters.cpp characters.h
    collection.cpp collection.h
    comments.cpp comments.h
    labels.cpp labels.h
    lines.cpp lines.h
    opening.cpp opening.h
    puzzle_text.cpp puzzle_text.h
    shape.cpp shape.h
    tokens.cpp tokens.h
)
