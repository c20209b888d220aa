file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(tilechase ${sources})
add_library(tilechase::tilechase ALIAS tilechase)
target_include_directories(tilechase PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(tilechase PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
if(UNIX)
  target_link_libraries(tilechase PUBLIC m)
endif()
