triptych_sources(triptych_core
    answer_form.cpp answer_form.h
    design_contest.cpp
    grid.cpp
    grid_rows.cpp grid_rows.h
    puzz_link.cpp
    pzprv3.cpp
    readers.cpp readers.h
    sheet.cpp sheet.h
    walls.cpp walls.h
    written_answer.cpp written_answer.h
    written_board.cpp written_board.h
)
