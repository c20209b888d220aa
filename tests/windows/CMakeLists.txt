# The Windows program's tests, which ./dev windows test runs under wine.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
foreach(name ffmpeg learner probe)
  add_executable(${name} ${name}.c)
endforeach()
target_link_libraries(probe PRIVATE gdi32)

# The course and the app, driven from inside. They look for their fonts beside themselves.
file(COPY ${TILECHASE_WINDOWS_LIBRARIES}/fonts DESTINATION .)
foreach(name app course lessons steps)
  add_unit_test(../program/test_${name}.c test_driver)
endforeach()

# Those of ../scripts that need nothing of POSIX from the program.
set(shared algorithm_page backgrounds boards carried_scene chinese_table command_line duration
           edited_pictures figure_advice figures framing handouts languages notes packs_and_costs pdf
           pinned recorded_steps site sprites styles svg track_files tracks video words
           window window_course window_figure window_preferences window_recovery)
list(TRANSFORM shared REPLACE ".+" "../scripts/\\0.sh")
file(GLOB own CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.sh)
foreach(script IN LISTS shared own)
  add_script_test(${CMAKE_CURRENT_SOURCE_DIR}/${script} ${CMAKE_CURRENT_SOURCE_DIR}/tilechase)
endforeach()
