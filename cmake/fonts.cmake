# The fonts that are copied beside the program.
find_path(OCHIMONO_FONT_DIR Mplus2-Bold.otf REQUIRED NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES opentype/mplus OTF mplus
  DOC "The folder that holds the M PLUS 2 fonts")
find_file(OCHIMONO_KEY_FONT DejaVuSans-Bold.ttf NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/dejavu TTF dejavu
  DOC "DejaVu Sans Bold, for the alphabets and symbols that M PLUS 2 lacks (optional)")
find_file(OCHIMONO_CJK_FONT wqy-microhei.ttc NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/wqy wenquanyi/wqy-microhei wqy-microhei
  DOC "WenQuanYi Micro Hei, for Chinese and Korean (optional)")
