triptych_sources(triptych_document
    code_stepping.cpp code_stepping.h
    document.cpp document.h
    latest_job.cpp latest_job.h
    lesson.cpp lesson.h
    lesson_giving.cpp lesson_giving.h
    opening.cpp opening.h
    player.cpp player.h
    recovery.cpp recovery.h
    saved_work.cpp saved_work.h
    scene_json.cpp scene_json.h
    session.cpp session.h
    snapshot.cpp snapshot.h
)
