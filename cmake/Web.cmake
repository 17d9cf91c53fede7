# The game as one WebAssembly program with its data inside, and the folder of static files that runs it.
set_target_properties(second-story PROPERTIES OUTPUT_NAME game)
target_link_options(second-story PRIVATE
  --no-entry -sEXPORT_ES6 -sENVIRONMENT=web,worker -sEXPORTED_RUNTIME_METHODS=FS -sINITIAL_MEMORY=96MB
  # A new worker could not start while the page's thread waits for it, so none is made beyond the pool.
  -sPTHREAD_POOL_SIZE=Module.threadCount -sPTHREAD_POOL_SIZE_STRICT=2
  "SHELL:--embed-file '${PROJECT_SOURCE_DIR}/assets@/data/assets'"
  "SHELL:--embed-file '${PROJECT_SOURCE_DIR}/levels@/data/levels'"
  "SHELL:--embed-file '${STORY_DATA}/fonts@/data/fonts'")
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/* ${PROJECT_SOURCE_DIR}/levels/*)
set_target_properties(second-story PROPERTIES LINK_DEPENDS "${embedded}")

install(CODE "set(source \"${PROJECT_SOURCE_DIR}\")
              set(built \"${PROJECT_BINARY_DIR}\")")
install(SCRIPT ${PROJECT_SOURCE_DIR}/cmake/WebSite.cmake)
install(FILES LICENSE DESTINATION licences/second-story)
include(cmake/Licences.cmake)
story_install_licences(licences)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/LICENSE DESTINATION licences/emscripten)
