triptych_sources(triptych_export
    animation.cpp animation.h card_layout.cpp card_layout.h frame_schedule.cpp frame_schedule.h
    gif_writer.cpp gif_writer.h handout.cpp handout.h material.h palette.cpp palette.h paper.cpp paper.h
    picture.cpp picture.h progress.h rich_text.cpp rich_text.h scene_boards.cpp scene_boards.h
    size_limits.cpp size_limits.h slide.cpp slide.h step_range.cpp step_range.h storyboard.cpp storyboard.h
    svg.cpp svg.h svg_engine.cpp svg_engine.h text_block.cpp text_block.h view_painting.cpp view_painting.h
    worksheet.cpp worksheet.h)
add_subdirectory(page)
