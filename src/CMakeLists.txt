set(assets ${PROJECT_SOURCE_DIR}/assets)

# Writes OUTPUT from the assets that match the patterns.
function(embed_assets output)
  list(TRANSFORM ARGN PREPEND ${assets}/ OUTPUT_VARIABLE patterns)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE ${assets} ${patterns})
  list(TRANSFORM names PREPEND ${assets}/ OUTPUT_VARIABLE paths)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${assets} "-DNAMES=${names}"
            -DOUTPUT=${output} -P ${assets}/embed.cmake
    DEPENDS ${paths} ${assets}/embed.cmake VERBATIM)
endfunction()

if(WIN32)
  set(other_system posix)
else()
  set(other_system windows)
endif()

# A library for each folder, which names what that folder may use. The tests link each one alone.
function(add_layer name)
  if(name STREQUAL native)
    file(GLOB sources CONFIGURE_DEPENDS formats/native/*.c)
  else()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    list(FILTER sources EXCLUDE REGEX "[/_]main\\.c$|/native/[^/]+$|/os/${other_system}/[^/]+$")
  endif()
  add_library(tilechase_${name} STATIC ${sources})
  target_link_libraries(tilechase_${name} PUBLIC ${ARGN})
  set_property(GLOBAL APPEND PROPERTY TILECHASE_LAYERS tilechase_${name})
endfunction()

add_layer(base $<$<BOOL:${UNIX}>:m>)
add_layer(scene tilechase_base tilechase)
add_layer(formats tilechase_scene)
add_layer(simulation tilechase_scene)
add_layer(check tilechase_formats)
add_layer(draw tilechase_base)
add_layer(view tilechase_formats tilechase_simulation tilechase_draw)
add_layer(ui tilechase_draw tilechase)
add_layer(course tilechase_formats tilechase_view tilechase_ui)
add_layer(app tilechase_course tilechase_check)

set(lesson_order ${assets}/lessons/order.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lesson_order})
file(STRINGS ${lesson_order} lesson_names)
list(JOIN lesson_names "\", \"" lesson_names)
configure_file(course/lesson_names.c.in lesson_names.c @ONLY)
target_sources(tilechase_course PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/lesson_names.c)

target_include_directories(tilechase_base PUBLIC .)
target_compile_definitions(tilechase_base PUBLIC _XOPEN_SOURCE=700 SDL_MAIN_HANDLED
                           $<$<BOOL:${APPLE}>:_DARWIN_C_SOURCE>
                           TILECHASE_VERSION="${PROJECT_VERSION}")

if(TILECHASE_WASM)
  include(web/modules.cmake)
  return()
endif()

find_package(PkgConfig)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(SDL IMPORTED_TARGET GLOBAL sdl2>=2.0.18)
  pkg_check_modules(GLIB IMPORTED_TARGET GLOBAL glib-2.0>=2.72)
  pkg_check_modules(XKB IMPORTED_TARGET GLOBAL x11 xkbcommon)
  pkg_check_modules(RENDER IMPORTED_TARGET GLOBAL SDL2_ttf>=2.0.18 cairo cairo-ft cairo-pdf
                    freetype2 fontconfig fribidi>=1.0)
  pkg_check_modules(FORMATS IMPORTED_TARGET GLOBAL libpng expat>=2.4 jansson)
endif()
find_package(GIF 5.1.7)
if(NOT SDL_FOUND OR NOT GLIB_FOUND OR NOT RENDER_FOUND OR NOT FORMATS_FOUND OR NOT GIF_FOUND)
  message(FATAL_ERROR "The program needs pkg-config, SDL2, SDL2_ttf, GLib, cairo, fontconfig, "
          "FriBidi, libpng, giflib, expat and Jansson. ./dev build installs them on Debian and "
          "Ubuntu; -DTILECHASE_APP=OFF builds the library alone.")
endif()

# A call that Ubuntu 22.04's GLib lacks draws a warning.
target_compile_definitions(PkgConfig::GLIB INTERFACE GLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_72
                           GLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_72)
find_package(Threads REQUIRED)

embed_assets(embedded.c translations/*/* code/* lessons/*)
target_sources(tilechase_base PRIVATE embedded.c)

add_layer(render tilechase_draw tilechase_os PkgConfig::RENDER)
add_layer(os tilechase_base PkgConfig::GLIB PkgConfig::SDL Threads::Threads ${CMAKE_DL_LIBS})
add_layer(native tilechase_formats PkgConfig::GLIB PkgConfig::FORMATS)
target_link_libraries(tilechase_formats PRIVATE tilechase_native) # for utf16.c
add_layer(export tilechase_view tilechase_render tilechase_native tilechase_os GIF::GIF)
add_layer(runner tilechase_check tilechase_os)
add_layer(terminal tilechase_check tilechase_formats tilechase_view tilechase_os)
add_layer(window tilechase_app tilechase_export tilechase_runner PkgConfig::SDL)
add_layer(cli tilechase_window tilechase_terminal)

if(WIN32)
  target_link_libraries(tilechase_os PRIVATE PkgConfig::FORMATS uuid)
  target_compile_definitions(tilechase_os PRIVATE _WIN32_WINNT=0x0A00)
elseif(XKB_FOUND)
  target_link_libraries(tilechase_os PRIVATE PkgConfig::XKB)
  target_compile_definitions(tilechase_os PRIVATE HAVE_X11)
endif()

include(web/embed.cmake)

add_executable(tilechase_main cli/main.c)
target_link_libraries(tilechase_main PRIVATE tilechase_cli)
set_target_properties(tilechase_main PROPERTIES OUTPUT_NAME tilechase
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(WIN32)
  include(${assets}/windows/program.cmake)
endif()
if(WIN32 OR NOT TILECHASE_INSTALL)
  return()
endif()

add_executable(tilechase_manual cli/manual_main.c)
target_link_libraries(tilechase_manual PRIVATE tilechase_cli)
add_custom_command(OUTPUT tilechase.1.gz tilechase.bash DEPENDS tilechase_manual
  COMMAND tilechase_manual man > tilechase.1
  COMMAND gzip -9nf tilechase.1
  COMMAND tilechase_manual completion > tilechase.bash)
add_custom_command(OUTPUT changelog.gz DEPENDS ${assets}/debian/changelog
  COMMAND gzip -9n < ${assets}/debian/changelog > changelog.gz)
add_custom_target(tilechase_pages DEPENDS tilechase.1.gz tilechase.bash changelog.gz)
add_dependencies(tilechase_main tilechase_pages)

set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS tilechase_main)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tilechase.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tilechase.bash RENAME tilechase
        DESTINATION ${data}/bash-completion/completions)
install(FILES ${assets}/tilechase.desktop DESTINATION ${data}/applications)
install(FILES ${assets}/tilechase.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${CMAKE_INSTALL_DOCDIR})
