triptych_sources(triptych_document
    document.cpp document.h
    job_lane.cpp job_lane.h
    lesson.cpp lesson.h
    lesson_giving.cpp lesson_giving.h
    opening.cpp opening.h
    player.cpp player.h
    recovery.cpp recovery.h
    saved_work.cpp saved_work.h
    scene.h
    scene_check.cpp scene_check.h
    scene_json.cpp scene_json.h
    session.cpp session.h
)
