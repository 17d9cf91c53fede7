# Run by `cmake --install`, with `source` and `built` set: lays out the page and the program.
set(site ${CMAKE_INSTALL_PREFIX})
file(GLOB files ${source}/packaging/web/*.js ${source}/packaging/web/*.html)
list(APPEND files ${built}/game.js ${source}/assets/art/icon.svg)
file(COPY ${files} DESTINATION ${site})

foreach(file IN LISTS files ITEMS ${built}/game.wasm)
  file(SHA256 ${file} hash)
  string(SHA256 VERSION "${VERSION}${hash}")
endforeach()
string(SUBSTRING ${VERSION} 0 12 VERSION)

# Not .gz, which some servers would tell the browser to unzip.
set(PROGRAM game-${VERSION}.bin)
file(ARCHIVE_CREATE OUTPUT ${site}/${PROGRAM} PATHS ${built}/game.wasm FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
file(SIZE ${site}/${PROGRAM} size)
file(WRITE ${site}/build.js "export const program = \"${PROGRAM}\";\nexport const programSize = ${size};\n")

list(TRANSFORM files REPLACE ".*/" "" OUTPUT_VARIABLE SMALL_FILES)
list(APPEND SMALL_FILES build.js)
list(REMOVE_ITEM SMALL_FILES service-worker.js)
configure_file(${source}/packaging/web/service-worker.js ${site}/service-worker.js @ONLY)
