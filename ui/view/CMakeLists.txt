triptych_sources(triptych_view
    answer_marking.cpp answer_marking.h
    cell_cursor.h
    control.h
    count_guess.cpp count_guess.h
    host.h
    input.cpp input.h
    job.h
    puzzle_kind.h
    size_controls.cpp size_controls.h
    stage.cpp stage.h
    story.h
    student_answer.h
    surface.h
    try_parts.cpp try_parts.h
    workbench.h
)
