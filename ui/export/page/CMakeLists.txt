triptych_sources(triptych_export
    scene_recording.cpp scene_recording.h shape_recorder.cpp shape_recorder.h web_page.cpp web_page.h)
