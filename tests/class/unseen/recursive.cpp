// clang-format off
#include<bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define per(i,a,b) for(int i=(a);i>=(b);--i)
#define clr(x) memset(x,0,sizeof(x))
#define INF 0x3f3f3f3f
using namespace std;
const int N=35,K=300005;
// 1~7 A  8~10 B  11 C  12 D  13~15 E  16~18 jie pai
const string S[20]={"","A1","A2","A5","A9","A19","A49","A99","B1","B9","B19",
	"C2","D2","E0","E49","E99","PASS","TURN","DOUBLE"};
const int V[20]={0,1,2,5,9,19,49,99,1,9,19,2,2,0,49,99};
const int L[5]={1,8,11,12,13},R[5]={7,10,11,12,15};
const int o1[5]={2,0,1,3,4};
const int o2[5]={3,1,0,2,4};
map<string,int>id;
int n,m,k,p,d=1,tp,q[K],cnt[N][20];
char nm[N][25];
inline int rd(){char s[10];scanf("%s",s);return id[s];}
inline int nxt(int u){
	u+=d;if(u>n)u=1;
	if(u<1)u=n;
	return u;
}
inline int calc(int c){
	if(c<=7)return p+V[c];
	if(c<=10)return p-V[c];
	if(c==11)return p*2;
	if(c==12)return p>>1;
	if(c<=15)return V[c];
	return p;
}
inline void mo(int u){cnt[u][q[++tp]]++;}
void use(int u,int c){
	p=calc(c);cnt[u][c]--;mo(u);
	if(c==17)d=-d;
	printf("%s used %s,now p=%d.\n",nm[u],S[c].c_str(),p);
}
int getmx(int u){
	int mx=-INF,res=0;
	rep(i,0,4)rep(c,L[o1[i]],R[o1[i]])if(cnt[u][c]){
		int t=calc(c);
		if(t<=99&&t>mx)mx=t,res=c;
	}
	return res;
}
int getmn(int u){
	int mn=100,res=0;
	rep(i,0,4)rep(c,L[o2[i]],R[o2[i]])if(cnt[u][c]){
		int t=calc(c);
		if(t<mn)mn=t,res=c;
	}
	return res;
}
int jie(int u){rep(c,16,18)if(cnt[u][c])return c;return 0;}
int dfs(int u,bool db){ // return loser
	int c;
	if(db){
		if((c=jie(u))){use(u,c);return dfs(nxt(u),1);}
		if(!(c=getmn(u)))return u;
		use(u,c);
		return dfs(u,0);
	}
	c=getmx(u);if(!c)c=jie(u);
	if(!c)return u;
	// cerr<<u<<' '<<c<<' '<<p<<endl;
	use(u,c);
	return dfs(nxt(u),c==18);
}
int main(){
	//freopen("game.in","r",stdin);
	rep(i,1,18)id[S[i]]=i;
	scanf("%d%d%d",&n,&m,&k);
	rep(i,1,n){scanf("%s",nm[i]);rep(j,1,3)cnt[i][rd()]++;}
	rep(i,1,k)q[i]=rd();
	int st=1;
	rep(T,1,m){
		printf("Round %d:\n",T);
		p=0;d=1;
		st=dfs(st,0);
		printf("%s lost the game.\n",nm[st]);
		rep(c,1,18)cnt[st][c]=0;
		rep(j,1,3)mo(st);
	}
	return 0;
}
