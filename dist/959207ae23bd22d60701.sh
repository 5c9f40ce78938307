# shellcheck shell=sh

repository=$HOME/.m2/repository
plugin=org.apache.maven.plugins:maven-dependency-plugin:3.8.1
# This replaces a run's own options, by which it would then find, and heed, the record of where each file came from.
export MAVEN_OPTS='-XX:TieredStopAtLevel=1 -Dmaven.artifact.threads=16'

default_registry() {
  cd "$TMPDIR" && mvn --batch-mode --offline "$plugin:help" | grep -o 'central ([^)]*)'
}

maven() {
  mvn --batch-mode --quiet --settings "$TMPDIR/settings.xml" "$@"
}

# Writes a project that needs the given GROUP:NAME:VERSION, and fetches it.
also() {
  mkdir -p "$TMPDIR/also"
  echo "$1" | sed -E 's#(.*):(.*):(.*)#<project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>a</artifactId>\
<version>1</version><dependencies><dependency><groupId>\1</groupId><artifactId>\2</artifactId><version>\3</version>\
</dependency></dependencies></project>#' >"$TMPDIR/also/pom.xml"
  maven --file "$TMPDIR/also" "$plugin:resolve" >/dev/null
}

versions_of() {
  for jar in "$repository/$1"/*/*.jar; do
    [ ! -f "$jar" ] || basename "$(dirname "$jar")"
  done | sort -u
}

# in_plugins ELEMENT  Each such element among the build's plugins, as GROUP:NAME:VERSION.
in_plugins() {
  [ -f "$TMPDIR/effective.xml" ] ||
    maven org.apache.maven.plugins:maven-help-plugin:3.5.1:effective-pom -Doutput="$TMPDIR/effective.xml" >/dev/null
  sed '/<pluginManagement>/,/<\/pluginManagement>/d; /<exclusions>/,/<\/exclusions>/d; /<reporting>/,/<\/reporting>/d' "$TMPDIR/effective.xml" |
    sed -n '/<plugin>/,/<\/plugin>/p' | tr -d ' \t\r\n' | sed 's#<plugin><artifactId>#<plugin><groupId>org.apache.maven.plugins</groupId><artifactId>#g' |
    grep -oE "<$1><groupId>[[:alnum:]_.-]+</groupId><artifactId>[[:alnum:]_.-]+</artifactId><version>[[:alnum:]_.-]+" |
    sed -E "s#^<$1><groupId>##; s#</[a-zA-Z]+><[a-zA-Z]+>#:#g" | sort -u
}

fetch() {
  # Maven files the list of a package's versions under this id, and a run looks for it under Central's.
  echo "<settings><mirrors><mirror><id>central</id><mirrorOf>*</mirrorOf><url>$REGISTRY</url></mirror></mirrors></settings>" \
    >"$TMPDIR/settings.xml"
  # This goal stops at a plugin that it cannot get, which no test may need. Each is then fetched by itself.
  if ! maven "$plugin:go-offline"; then
    maven "$plugin:collect" >/dev/null || return
    for artifact in $(in_plugins plugin); do also "$artifact"; done
  fi
  # That goal can choose other versions than a build does. This one chooses the same, but fails on a sibling module.
  maven --fail-never "$plugin:resolve" >/dev/null
  # No goal fetches what the project adds to its plugins without running them.
  for artifact in $(in_plugins dependency) $(in_plugins path); do also "$artifact"; done
  # Surefire chooses these only once a test runs.
  for version in $(versions_of org/apache/maven/plugins/maven-surefire-plugin); do
    [ ! -d "$repository/org/junit/platform" ] || also "org.apache.maven.surefire:surefire-junit-platform:$version"
    [ ! -d "$repository/junit/junit" ] || also "org.apache.maven.surefire:surefire-junit4:$version"
    [ ! -d "$repository/org/testng" ] || also "org.apache.maven.surefire:surefire-testng:$version"
  done
  for version in $(versions_of org/junit/platform/junit-platform-commons); do
    also "org.junit.platform:junit-platform-launcher:$version"
  done
  for version in $(versions_of org/junit/jupiter/junit-jupiter-api); do
    also "org.junit.jupiter:junit-jupiter-engine:$version"
  done
  # Maven before 3.9 adds this to each plugin that lacks it.
  also org.codehaus.plexus:plexus-utils:1.1
  return 0
}

finish() {
  :
}
