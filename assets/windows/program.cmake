# What makes tilechase_main a Windows program.
enable_language(RC)
configure_file(${assets}/windows/tilechase.rc.in tilechase.rc @ONLY)
target_sources(tilechase_main PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/tilechase.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/tilechase.rc PROPERTIES OBJECT_DEPENDS
                            "${assets}/windows/tilechase.manifest;${assets}/windows/tilechase.ico")
# Each thread gets as much stack as it does elsewhere.
target_link_options(tilechase_base PUBLIC LINKER:--stack,0x800000)
if(TILECHASE_INSTALL)
  install(TARGETS tilechase_main)
endif()
