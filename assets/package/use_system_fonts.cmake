# The .deb links to the fonts of fonts-mplus. The tarball keeps its own copy.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(folder ${CPACK_TEMPORARY_DIRECTORY}/usr/share/ochimono/fonts)
  file(GLOB fonts RELATIVE ${folder} ${folder}/*.otf)
  file(REMOVE ${folder}/LICENSE)
  foreach(font IN LISTS fonts)
    file(CREATE_LINK ../../fonts/opentype/mplus/${font} ${folder}/${font} SYMBOLIC)
  endforeach()
endif()
