cirno_room(p7506/survey
  SOURCES avoiding_dealer.cpp candidates.cpp cause.cpp conditions.cpp confirm.cpp effects.cpp features.cpp
          record.cpp survey.cpp
  USES p7506/diagnose)
