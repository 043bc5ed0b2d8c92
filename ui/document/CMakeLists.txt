triptych_sources(triptych_document
    code_stepping.cpp code_stepping.h comparison.cpp comparison.h document.cpp document.h document_lesson.cpp
    latest_job.cpp latest_job.h lesson.cpp lesson.h lesson_editing.cpp lesson_editing.h
    lesson_giving.cpp lesson_giving.h lesson_json.cpp lesson_json.h opening.cpp opening.h player.cpp player.h
    recovery.cpp recovery.h saved_work.cpp saved_work.h session.cpp session.h snapshot.cpp snapshot.h
    snapshot_json.cpp snapshot_json.h)
