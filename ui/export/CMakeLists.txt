triptych_sources(triptych_export
    animation.cpp animation.h
    frame_schedule.cpp frame_schedule.h
    gif_writer.cpp gif_writer.h
    text_block.cpp text_block.h
    material.h
    palette.cpp palette.h
    paper.cpp paper.h
    picture.cpp picture.h
    progress.h
    size_limits.cpp size_limits.h
    slide.cpp slide.h
    view_painting.cpp view_painting.h
    step_range.cpp step_range.h
    storyboard.cpp storyboard.h
    svg.cpp svg.h
    worksheet.cpp worksheet.h
)
