find_package(PkgConfig)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(SYSTEM IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.0.18 cairo fontconfig libpng)
endif()
find_package(GIF 5.2)
if(NOT SYSTEM_FOUND OR NOT GIF_FOUND)
  message(FATAL_ERROR "The program needs pkg-config, SDL2, SDL2_ttf, cairo, fontconfig, libpng "
          "and giflib. ./dev build installs them on Debian and Ubuntu; -DTILECHASE_APP=OFF builds the library "
          "alone.")
endif()

set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${assets} ${assets}/words/*
     ${assets}/lessons/*)
list(TRANSFORM embedded PREPEND ${assets}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(OUTPUT embedded.c
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${assets} "-DNAMES=${embedded}" -DOUTPUT=embedded.c
          -P ${assets}/embed.cmake
  DEPENDS ${embedded_paths} ${assets}/embed.cmake VERBATIM)

# Everything but main, so that the tests can link it.
file(GLOB sources CONFIGURE_DEPENDS base/*.c scene/*.c draw/*.c view/*.c export/*.c app/*.c
     window/*.c cli/*.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(tilechase_program STATIC ${sources} embedded.c)
target_include_directories(tilechase_program PUBLIC .)
target_compile_definitions(tilechase_program PUBLIC _XOPEN_SOURCE=700 SDL_MAIN_HANDLED
                           TILECHASE_VERSION="${PROJECT_VERSION}")
target_link_libraries(tilechase_program PUBLIC tilechase PkgConfig::SYSTEM GIF::GIF)

add_executable(tilechase_main cli/main.c)
target_link_libraries(tilechase_main PRIVATE tilechase_program)
set_target_properties(tilechase_main PROPERTIES OUTPUT_NAME tilechase
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NOT TILECHASE_INSTALL)
  return()
endif()

add_executable(tilechase_manual manual/main.c)
target_link_libraries(tilechase_manual PRIVATE tilechase_program)
add_custom_command(OUTPUT tilechase.1 tilechase.bash DEPENDS tilechase_manual
  COMMAND tilechase_manual man > tilechase.1
  COMMAND tilechase_manual completion > tilechase.bash)
add_custom_target(tilechase_pages DEPENDS tilechase.1 tilechase.bash)
add_dependencies(tilechase_main tilechase_pages)

set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS tilechase_main)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tilechase.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tilechase.bash RENAME tilechase
        DESTINATION ${data}/bash-completion/completions)
install(FILES ${assets}/tilechase.desktop DESTINATION ${data}/applications)
install(FILES ${assets}/tilechase.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
