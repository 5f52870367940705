cirno_room(survey
  SOURCES avoiding_dealer.cpp candidates.cpp cause.cpp conditions.cpp effects.cpp features.cpp
          record.cpp survey.cpp
  USES diagnose)
