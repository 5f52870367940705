#include <gmock/gmock.h>

#include <numeric>
#include "base/random.h"
#include "base/strings.h"
#include "p7506/problem/clues.h"
#include "repair/cpp_workshop.h"
#include "repair/patch.h"
#include "support/fake_program.h"

namespace cirno::test {
namespace {

using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::Not;

// Keeps what it is given, and compiles nothing.
struct DraftReader : FakeCompiler {
  DraftReader() : FakeCompiler(nullptr) {}
  DraftBuild build_draft(std::string_view source, std::string_view /*helper*/) override {
    if (draft.empty()) draft = source;
    return {};
  }
  std::string draft;
};

struct Edited {
  std::vector<std::string> sources;
  std::string draft;  // that holds them all
};

Edited edited(const std::string& source, const Vocabulary& vocabulary = game_vocabulary()) {
  auto parts = outline_of(source);
  Outline* outline = std::get_if<Outline>(&parts);
  if (outline == nullptr) return {};
  DraftReader compiler;

  CppWorkshop workshop(std::move(*outline), {}, compiler, vocabulary);
  Edited all;
  std::vector<std::size_t> numbers;
  numbers.resize(workshop.offers({}, {}).size());
  std::iota(numbers.begin(), numbers.end(), 0);
  all.sources.reserve(numbers.size());
  for (const std::size_t edit : numbers)
    all.sources.push_back(patched(source, workshop.patch_of(edit)));
  workshop.build_board(numbers);
  all.draft = compiler.draft;
  return all;
}

TEST(Edits, UndoEachKindOfSlip) {
  const std::string around = R"(
#define rep(i,a,b) for(int i=a;i<b;i++)
#define TOP 98
struct Player{int seat,score;vector<int> hand;}pl[25];
const char*order="CABDE";int gain[4]={1,9,9,49},p,dir,n;bool flag;
void draw(int x){pl[x].hand.push_back(1);}
void drop(Player who){who.hand.pop_back();}
int main(){int now=0;string s;while(n){dir=1;BODY}}
)";
  const auto with = [&](std::string_view body) { return replaced(around, "BODY", body); };
  const std::vector<std::pair<std::string_view, std::string_view>> in_body = {
      {"if(p<99)p++;", "if(p<=99)p++;"},
      {"if(p=0)n--;", "if(p==0)n--;"},
      {"cout<<p/2;", "cout<<(p>>1);"},
      {"p/=2;", "p>>=1;"},
      {"p=floor(p/2);", "p=floor(p/2.0);"},
      {"now=(now+dir)%n;", "now=(now+dir+n)%n;"},
      {"p=gain[now++];", "p=gain[++now];"},
      {"p=1-dir;", "p=1- -dir;"},
      {"int best=0;p=best;", "int best=-100000;p=best;"},
      {"dir=-1;", "dir=-dir;"},
      {"pl[n].seat++;", "pl[now].seat++;"},
      {"p=pl[now].seat;", "p=pl[now].score;"},
      {R"(printf("%s used %s, now p = %d\n",s,s,p);)",
       R"(printf("%s used %s,now p=%d.\n",s,s,p);)"},
      {R"(cout<<" lose the game"<<endl;)", R"(cout<<" lost the game."<<endl;)"},
      {R"(flag=s=="TRUN";)", R"(flag=s=="TURN";)"},
      {R"(if(s=="PASS"||s=="TURN")p=0;)", R"(if(s=="PASS"||s=="TURN"||s=="DOUBLE")p=0;)"},
      {"if(s[0]=='D')p=0;", "if(s[0]=='D'&&s[1]=='2')p=0;"},
      {"if(flag)p++;draw(0);", "if(flag)p++;if(flag) draw(0);"},
      {"flag=true;", "flag=false;flag=true;"},
      {"pl[now].hand.pop_back();", "pl[now].hand.pop_back();pl[now].hand.clear();"},
      {"now+=dir;dir=-dir;", "dir=-dir;now+=dir;"},
      {"switch(n){case 1:p++;case 2:p--;}", "switch(n){case 1:p++;break;case 2:p--;}"},
      {"if(p>n)p=0;if(p<0)p=n;", "if(p>n)p=0;else if(p<0)p=n;"},
      {"Player me=pl[now];me.seat++;", "Player &me=pl[now];me.seat++;"},
      {R"(s="CABDE";)", R"(s=(flag?"DBACE":"CABDE");)"},
      {"p=order[n];", R"(p=(flag?"DBACE":order)[n];)"},
      {"if(p); n--;", "if(p) n--;"},
      {"if(p%2==1)n--;", "if(p%2!=0)n--;"},
      {R"(for(string t:{"TURN","PASS"})s=t;)", R"(for(string t:{"PASS","TURN"})s=t;)"},
      {"for(n=0;n<3;n++)draw(n);", "for(p=0;p<3;p++)draw(p);"},
      {"for(int t:{dir,n})p=t;", "for(int t:{n,dir})p=t;"},
      {"p=gain[n];", "p=gain[n++];"},
      {"short top=0;top++;", "int top=0;top++;"},
      {"cout<<p;p=0;", "p=0;"}};
  for (const auto& [wrong, right] : in_body)
    EXPECT_THAT(edited(with(wrong)).sources, Contains(with(right))) << wrong;

  const std::string source = with("rep(i,0,TOP)p+=gain[i];");
  const std::vector<std::string> all = edited(source).sources;
  for (const auto& [wrong, right] : {std::pair("i<b", "i<=b"),
                                     {"TOP 98", "TOP 99"},
                                     {"pl[25]", "pl[35]"},
                                     {"CABDE", "DBACE"},
                                     {"9,9,", "9,19,"},
                                     {"Player who", "Player &who"}})
    EXPECT_THAT(all, Contains(replaced(source, wrong, right))) << wrong;
}

void expect_mended(const std::string& around, const Vocabulary& vocabulary,
                   const std::vector<std::pair<std::string_view, std::string_view>>& bodies) {
  for (const auto& [wrong, right] : bodies)
    EXPECT_THAT(edited(replaced(around, "BODY", wrong), vocabulary).sources,
                Contains(replaced(around, "BODY", right)))
        << wrong;
}

TEST(Edits, UndoABeginnersSlipsInC) {
  Vocabulary vocabulary;
  vocabulary.learn_from(
      std::vector<Case>{{"y 3000000000", "Area is 2.50.\n"}, {"1", "No\n"}, {"2", "No\n"}}, true);
  expect_mended(
      "#include <string.h>\nint a[9];int main(){int n,i;float x;char c;BODY}", vocabulary,
      {{R"(printf("area = %f\n",x);)", R"(printf("Area is %.2f.\n",x);)"},
       {R"(if(n)puts("NO");else puts("no.");)", R"(if(n)puts("No");else puts("No");)"},
       {R"(scanf("%d,%d",&n,&i);)", R"(scanf("%d %d",&n,&i);)"},
       {R"(scanf("%d %d",n,x);)", R"(scanf("%d %f",&n,&x);)"},
       {R"(n++;printf("n");)", R"(n++;printf("%d",n);)"},
       {"x=n/i;", "x=(double)n/i;"},
       {R"(int s=n;printf("%d",s*s);)", R"(long long s=n;printf("%lld",s*s);)"},
       {"if(c>'a'&&c<'z')n++;", "if(c>='a'&&c<='z')n++;"},
       {"for(i=0;i<n;i++)x+=a[i];", "for(i=1;i<=n;i++)x+=a[i];"},
       {"for(i=0;i<n;)x+=a[i];", "for(i=0;i<n;i++)x+=a[i];"},
       {"if(n%5==0)i++;", "if(n%5==0&&n>0)i++;"},
       {"if(c=='a')i++;", "if(c=='a'||c=='y')i++;"},
       {"if(0<i<n)x++;", "if(0<i&&i<n)x++;"},
       {"n=i-2;x=n;", "n=i-2;if(n<0) n=0;x=n;"},
       {"x=n+i*2;", "x=(n+i)*2;"},
       {"n=n/i;", "n=(n+i-1)/i;"},
       {"while(n--){a[n]++;}", "while(n--){memset(a, 0, sizeof(a));a[n]++;}"},
       {R"(scanf("%d",&n);x=n;)", R"(scanf("%d",&n);if(n==0) { puts("No"); return 0; }x=n;)"},
       {"int*p=a;*p++;", "int*p=a;(*p)++;"}});
}

TEST(Edits, KnowTheStandardLibrary) {
  expect_mended(
      "using namespace std;enum class K{A,B};multiset<int>s;vector<int>v;queue<int>q;bool by(int "
      "a,int b){return a>b;}int main(){int n=0;K k;BODY}",
      {},
      {{"s.erase(n);", "s.erase(s.find(n));"},
       {"v.empty();", "v.clear();"},
       {"k=K::A;", "k=K::B;"},
       {"sort(v.begin(),v.end());", "sort(v.begin(),v.end(), by);"},
       {"n=*s.lower_bound(n);", "n=*s.upper_bound(n);"},
       {"auto f=[n]{return n;};", "auto f=[&n]{return n;};"},
       {"set<int,less<int>>t;", "set<int,greater<int>>t;"},
       {"{int n=1;}", "{ n=1;}"},
       {"if(n<v.size()-1)n++;", "if(n<(int)v.size()-1)n++;"},
       {"q.push(n);", "while (!q.empty()) q.pop();q.push(n);"},
       {"for(auto e:v)n+=e;", "for(auto e:v)n+=e+1;"}});
}

TEST(Edits, TakeAnAnswerOnlyAsText) {
  Vocabulary vocabulary;
  vocabulary.learn_from(std::vector<Case>{{"", "say \");exit(1);//\\\n"}}, true);
  const std::vector<std::string> all = edited(R"(int main(){puts("say");})", vocabulary).sources;
  EXPECT_THAT(all, Contains(R"(int main(){puts("say \");exit(1);//\\");})"));
}

TEST(Edits, LeaveCommentsAndCodeThatIsNotCompiled) {
  const std::string kept =
      "// p<1 \xD6\xD0\xCE\xC4\n#ifndef ONLINE_JUDGE\nif(p<2){\n#endif\n/* p<3 */";
  const std::vector<std::string> all =
      edited("int p;int main(){p=1;\n" + kept + "return p<4;}").sources;
  EXPECT_THAT(all, Contains(HasSubstr("p<=4")));
  EXPECT_THAT(all, Each(AllOf(HasSubstr("// p<1 \xD6\xD0\xCE\xC4\n"), HasSubstr("if(p<2){"),
                              HasSubstr("/* p<3 */"))));
}

TEST(Outline, IsRefusedForWhatCannotBeTakenApart) {
  const auto repeated = [](std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
  };
  for (const std::string& source :
       {std::string(), std::string("#define BEGIN {\nint main() BEGIN }"),
        std::string("int main(){\rreturn 0;}"),
        "int main(){return " + repeated("(", 5000) + repeated(")", 5000) + ";}",
        "int main(){" + repeated("if(1)", 2000) + ";}",
        "int p;int main(){" + repeated("p++;", 100'000) + "}"})
    EXPECT_TRUE(std::holds_alternative<Shortfall>(outline_of(source))) << source.substr(0, 40);
}

// Under the sanitizers, this finds any token that is read past the end.
TEST(Outline, TakesAnyJumbleOfTokens) {
  const std::string source = R"(#define F(x) for(int i=0;i<x;i++)
typedef long long ll;enum{A,B};struct S{int a;S(int b):a{b}{}bool operator<(S o)const{return a<o.a;}}s[3];
template<class T>T f(T&x,int y=1){try{do x--;while(x>y);}catch(...){}return x?(ll)y:-x;}
int main(){vector<int>v;auto g=[&](int z){return z/2;};L:F(3)switch(i){case 1:goto L;default:system("x");}
for(int w:v)if(w)s[w].a=g(w);else cout<<"Round "<<'A';})";
  const Tokens tokens = tokens_of(source).value();
  Random random(7506);
  std::size_t taken_apart = 0;
  for (int trial = 0; trial < 150; ++trial) {
    const Token& hit = tokens[random.between(1, tokens.list.size() - 2)];
    const Token& other = tokens[random.between(1, tokens.list.size() - 2)];
    std::string jumble = source;
    jumble.replace(hit.offset, random.one_in(2) ? hit.text.size() : 0,
                   random.one_in(3) ? "" : ' ' + std::string(other.text) + ' ');
    taken_apart += edited(jumble).sources.empty() ? 0 : 1;
  }
  EXPECT_GT(taken_apart, 50U);
}

}  // namespace
}  // namespace cirno::test
