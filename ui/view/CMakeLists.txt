triptych_sources(triptych_view
    answer_marking.cpp answer_marking.h
    cell_cursor.h
    changes.h
    code_trace.h
    control.h
    count_guess.cpp count_guess.h
    edit.h
    input.cpp input.h
    input_handler.h
    job.h
    move_tally.cpp move_tally.h
    narration.h
    pointing.h
    puzzle_kind.h
    puzzle_state.h
    puzzle_view.cpp puzzle_view.h
    saved_attempt.h
    size_controls.cpp size_controls.h
    student_answer.h
    try_input.cpp try_input.h
    variable_table.cpp variable_table.h
    view_model.h
    view_painter.h
)
