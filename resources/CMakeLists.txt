# Examples, lessons, the web page, model programs and translations are compiled into the programs.

set(content
    examples/hanoi/alternating.txt
    examples/hanoi/anticlockwise.txt
    examples/hanoi/classic.txt
    examples/hanoi/clockwise.txt
    examples/hanoi/detour.txt
    examples/hanoi/largest-mixed.txt
    examples/hanoi/largest.txt
    examples/hanoi/legend.txt
    examples/hanoi/linear.txt
    examples/hanoi/mixed.txt
    examples/hanoi/one-disk.txt
    examples/hanoi/scattered.txt
    examples/hanoi/solved.txt
    examples/hanoi/task.txt
    examples/knights/king-alone.txt
    examples/knights/lanes.txt
    examples/knights/largest.txt
    examples/knights/lift.txt
    examples/knights/long-walk.txt
    examples/knights/ring.txt
    examples/knights/shortcut-fails.txt
    examples/knights/task.txt
    examples/knights/walk-then-ride.txt
    examples/links/contest.txt
    examples/links/crossing.txt
    examples/links/five-colours.txt
    examples/links/greedy.txt
    examples/links/largest.txt
    examples/links/loose.txt
    examples/links/magazine.txt
    examples/links/numbered.txt
    examples/links/parity.txt
    examples/links/pruning.txt
    examples/links/route-then-fill.txt
    examples/links/smallest.txt
    examples/links/task.txt
    examples/links/walled-in.txt
    examples/links/walls.txt
    icons/triptych.svg
    lessons/hanoi.triptych
    lessons/knights.triptych
    lessons/links.triptych
    page/page.css
    page/page.html
    page/page.js
)
add_library(triptych_content OBJECT)
target_link_libraries(triptych_content PRIVATE Qt6::Core)
qt_add_resources(triptych_content content PREFIX / FILES ${content})

# The command line prints the model programs too, so they are a library of their own.
file(GLOB programs RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS programs/*/program.* programs/*/pseudocode.txt)
add_library(triptych_programs OBJECT)
target_link_libraries(triptych_programs PRIVATE Qt6::Core)
qt_add_resources(triptych_programs programs PREFIX / FILES ${programs})

# Each folder of ui/, and app/, has its own translation files; a language's files merge into one catalogue.
# English has files too, for its plurals.
set(areas_en app common document export hanoi knights links shell view)
set(areas_vi ${areas_en} qt)
foreach(language en vi)
    list(TRANSFORM areas_${language} APPEND "_${language}.ts" OUTPUT_VARIABLE sources)
    list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/translations/")
    set(catalogue "${CMAKE_CURRENT_BINARY_DIR}/${language}.qm")
    add_custom_command(OUTPUT "${catalogue}" DEPENDS ${sources} VERBATIM
        COMMAND Qt6::lrelease -silent ${sources} -qm "${catalogue}")
    list(APPEND catalogues "${catalogue}")
endforeach()
add_library(triptych_translations OBJECT)
target_link_libraries(triptych_translations PRIVATE Qt6::Core)
qt_add_resources(triptych_translations translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogues}
    OPTIONS --no-compress) # A catalogue is then used in place, at no cost to start-up.

# Nothing names a resource's symbols, so the linker would drop them from a static library.
foreach(library triptych_content triptych_programs triptych_translations)
    target_link_libraries(${library} INTERFACE $<TARGET_OBJECTS:${library}>)
endforeach()
