file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(tilechase ${sources})
add_library(tilechase::tilechase ALIAS tilechase)
target_include_directories(tilechase PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(tilechase PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                      DEFINE_SYMBOL TC_BUILDING_DLL)

# A parent project with no build type, and no -O flag of its own, would get an unoptimised library.
get_directory_property(inherited_options COMPILE_OPTIONS)
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC
   AND NOT " ${CMAKE_C_FLAGS} ${inherited_options}" MATCHES "[ ;:]-O")
  target_compile_options(tilechase PRIVATE "$<$<STREQUAL:$<CONFIG>,>:-O3>")
endif()
if(UNIX)
  target_link_libraries(tilechase PUBLIC m)
endif()

if(TILECHASE_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tilechase)
  install(TARGETS tilechase EXPORT tilechase INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/tilechase TYPE INCLUDE)
  install(EXPORT tilechase NAMESPACE tilechase:: FILE tilechaseConfig.cmake
          DESTINATION ${package_folder})
  write_basic_package_version_file(tilechaseConfigVersion.cmake COMPATIBILITY SameMajorVersion)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tilechaseConfigVersion.cmake
          DESTINATION ${package_folder})

  # Relative paths, so that the file is right wherever --prefix puts it.
  file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
  file(RELATIVE_PATH prefix_to_include ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(tilechase.pc.in tilechase.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tilechase.pc
          DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
