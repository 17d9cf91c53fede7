# The game reads everything from a folder called `data` beside its executable.
set(STORY_DATA ${PROJECT_BINARY_DIR}/data)
file(MAKE_DIRECTORY ${STORY_DATA}/fonts)

foreach(folder assets levels)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${STORY_DATA}/${folder} RESULT failure SYMBOLIC)
  if(failure) # Windows keeps links for administrators.
    file(COPY ${PROJECT_SOURCE_DIR}/${folder} DESTINATION ${STORY_DATA})
  endif()
endforeach()

find_path(STORY_FONTS InterDisplay-SemiBold.otf
  PATHS /usr/share/fonts/opentype/inter /usr/share/fonts/inter /Library/Fonts $ENV{HOME}/Library/Fonts
  NO_CMAKE_FIND_ROOT_PATH
  DOC "The folder with the .otf files of the Inter font, version 4")
if(NOT STORY_FONTS)
  message(FATAL_ERROR "The Inter font is missing. Install it (Debian: fonts-inter), or set STORY_FONTS to its folder.")
endif()
foreach(face Inter-Medium Inter-SemiBold InterDisplay-SemiBold)
  configure_file(${STORY_FONTS}/${face}.otf ${STORY_DATA}/fonts/${face}.otf COPYONLY)
endforeach()
